# What ./run installs where apt is missing or its Qt is too old. It adds the packages that only Linux has.
name: puzzlebench
channels:
  - conda-forge
dependencies:
  - cadical
  - clangxx
  - cli11
  - cmake>=3.25
  - giflib
  - gmp
  - libabseil
  - ninja
  - pkg-config
  - qt6-main>=6.4
