#pragma once

class QObject;

namespace puzzlebench {

/// For as long as `owner` lives, a list, a number or a slider ignores the wheel unless it has the focus.
/// Scrolling a panel must not change the field that passes under the pointer. Likewise, the Esc that
/// closes a list does not also stop the run.
void guardFields(QObject& owner);

} // namespace puzzlebench
