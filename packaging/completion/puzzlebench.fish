# Completion for both programs. Where `complete` offers no word, a file name is due.
function __puzzlebench_words
    set --local begun (commandline --current-token --cut-at-cursor)
    puzzlebench-cli complete -- (commandline --current-process --tokenize --cut-at-cursor) "$begun" | string match '*'
end

complete --command puzzlebench --command puzzlebench-cli --erase
complete --command puzzlebench --command puzzlebench-cli --no-files \
    --condition '__puzzlebench_words >/dev/null' --arguments '(__puzzlebench_words)'
