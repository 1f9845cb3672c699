#include "ui/watch/code/code_text.h"

namespace puzzlebench::tracing {

CodeText::CodeText(const Kind& kind, const Method& method, Form form)
    : program_(form == Form::Program ? judge::listingOf(kind, method) : std::nullopt),
      lines_(program_ ? program_->lines : Tr::tr(method.pseudocode).split('\n')) {}

int CodeText::lineOf(const Step& step) const {
    if (program_)
        return program_->lineOf(step);
    return step.phrase ? step.phrase->line : 0;
}

} // namespace puzzlebench::tracing
