#pragma once

#include "solvers/core/base/errors.h"

namespace puzzlebench::cli {

enum ExitStatus {
    Answered = 0,
    BadInput = 1,
    WrongCall = 2,
    OutOfBudget = 3,
    MethodsDisagree = 4,
    NotAccepted = 5
};

inline ExitStatus statusFor(const Error& error) {
    if (dynamic_cast<const UsageError*>(&error))
        return WrongCall;
    if (dynamic_cast<const Stopped*>(&error))
        return OutOfBudget;
    return dynamic_cast<const Disagreement*>(&error) ? MethodsDisagree : BadInput;
}

} // namespace puzzlebench::cli
