#include "core/model/tensorlist.h"

#include <algorithm>

namespace rigfit {

std::vector<Tensor>& TensorList::edit()
{
    if (m_tensors.use_count() != 1)
        m_tensors = std::make_shared<std::vector<Tensor>>(begin(), end());
    return *m_tensors;
}

bool TensorList::operator==(const TensorList& other) const
{
    return isSharedWith(other) || std::ranges::equal(*this, other);
}

} // namespace rigfit
