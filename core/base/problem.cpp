#include "core/base/problem.h"

namespace rigfit {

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
