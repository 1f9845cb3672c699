<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.puzzlebench.Workbench</id>
  <name>Puzzle Workbench</name>
  <summary>Solve combinatorial puzzles exactly, and watch the algorithm</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Puzzle Workbench contributors</developer_name>
  <description>
    <p>
      A workbench for twelve puzzles: edge-matching tiles, Sudoku, cutting stamps and nine contest classics.
      Enter a puzzle by clicking or open a file, get an exact answer, watch a textbook method find it step by
      step, and export the result.
    </p>
    <p>Sudoku has explained hints, ratings, a generator, variants and printing.</p>
  </description>
  <launchable type="desktop-id">org.puzzlebench.Workbench.desktop</launchable>
  <provides>
    <binary>puzzlebench</binary>
    <binary>puzzlebench-cli</binary>
    <mediatype>application/x-puzzlebench</mediatype>
    <mediatype>application/x-sudoku</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-29"/>
    <release version="1.1.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-29"/>
  </releases>
</component>
