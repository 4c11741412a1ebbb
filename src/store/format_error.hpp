#pragma once

#include <stdexcept>

namespace backstep::store {

/// A file's contents are not what its format allows. The message names the field and the fault.
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file may be sound, but a later release wrote it.
class NewerVersion : public FormatError {
public:
    using FormatError::FormatError;
};

} // namespace backstep::store
