#pragma once

#include "core/model/tensor.h"

#include <memory>
#include <vector>

namespace rigfit {

/// A layer's tensors. Copies share them until one is edited, since a model has few kinds of layer.
class TensorList {
public:
    TensorList() = default;
    explicit TensorList(std::vector<Tensor> tensors)
        : m_tensors(std::make_shared<std::vector<Tensor>>(std::move(tensors)))
    {
    }

    const Tensor* begin() const { return m_tensors ? m_tensors->data() : nullptr; }
    const Tensor* end() const { return begin() + size(); }
    std::size_t size() const { return m_tensors ? m_tensors->size() : 0; }
    bool empty() const { return size() == 0; }

    /// For changes that no copy sees.
    std::vector<Tensor>& edit();

    bool isSharedWith(const TensorList& other) const { return m_tensors == other.m_tensors; }
    bool operator==(const TensorList& other) const;

private:
    std::shared_ptr<std::vector<Tensor>> m_tensors;
};

} // namespace rigfit
