# The empty source is what CMake needs to call this a library; Qt links the data into whatever uses it.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(resources PRIVATE Qt6::Core)

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} examples/*.json icons/*.svg problems/*/*.cpp problems/*/*.ctd
     *.qss)
qt_add_resources(resources files PREFIX / FILES ${files})

find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(english ${CMAKE_CURRENT_BINARY_DIR}/english.qm)
add_custom_command(OUTPUT ${english} DEPENDS english.ts
                   COMMAND ${LRELEASE} -silent ${CMAKE_CURRENT_SOURCE_DIR}/english.ts -qm ${english})
qt_add_resources(resources english PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${english})

# The programs for students are compiled with the tests, so that the warnings and the linter hold for them too.
if(PUZZLEBENCH_TESTS)
    file(GLOB programs CONFIGURE_DEPENDS problems/*/*.cpp)
    add_library(textbook_programs OBJECT ${programs})
    target_compile_options(textbook_programs PRIVATE -O0)
endif()
