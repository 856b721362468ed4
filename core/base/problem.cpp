#include "core/base/problem.h"

namespace rigfit {
namespace {

class CoreFaults : public std::error_category {
public:
    const char* name() const noexcept override { return "rigfit"; }
    std::string message(int code) const override { return std::to_string(code); }
};

} // namespace

const std::error_category& coreFaults()
{
    static const CoreFaults category;
    return category;
}

std::error_code make_error_code(Fault fault)
{
    return {static_cast<int>(fault), coreFaults()};
}

void throwOverflow()
{
    throw Error(Fault::Overflow);
}

void Error::blame(const std::string& file)
{
    if (m_file.empty())
        m_file = file;
}

} // namespace rigfit
