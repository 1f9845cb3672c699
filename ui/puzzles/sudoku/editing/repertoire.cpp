#include "ui/puzzles/sudoku/editing/repertoire.h"

#include <QSettings>

namespace puzzlebench::sudoku {
namespace {

/// Those that are off are kept, so that a technique of a later version starts switched on.
constexpr const char* techniquesOffSetting = "sudoku/techniquesOff";

} // namespace

logic::TechniqueSet chosenTechniques() {
    logic::TechniqueSet chosen = logic::TechniqueSet::all();
    for (const QString& id : QSettings().value(techniquesOffSetting).toStringList())
        if (const logic::TechniqueInfo* info = logic::findTechnique(id.toStdString()))
            chosen.remove(info->technique);
    return chosen;
}

void chooseTechniques(const logic::TechniqueSet& chosen) {
    QStringList off;
    for (const logic::TechniqueInfo& info : logic::techniques())
        if (!chosen.has(info.technique))
            off.append(info.id);
    QSettings().setValue(techniquesOffSetting, off);
}

logic::TechniqueSet withoutDirect(logic::TechniqueSet techniques) {
    using enum logic::Technique;
    for (const logic::Technique direct :
         {DirectPointing, DirectClaiming, DirectHiddenPair, DirectHiddenTriple})
        techniques.remove(direct);
    return techniques;
}

} // namespace puzzlebench::sudoku
