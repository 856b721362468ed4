#pragma once

#include "core/base/units.h"

#include <string>

namespace rigfit {

/// A GGUF file of a model that can be downloaded: from a Hub repository, or as a tag of Ollama's library.
struct PublishedFile {
    std::string address;  ///< `OWNER/REPOSITORY:QUANT`, or `NAME:TAG`
    std::string quant;    ///< as its publisher names it
    Bytes size;           ///< as listed, and 0 if no list has it. A tag's includes the vision tower
    std::string listedOn; ///< the day of the list, in ISO form; empty if unknown
    Tokens context;       ///< its trained context, where it is a revision of the model with another; else 0
    std::string fileName; ///< on the Hub

    bool isListed() const { return !size.isZero(); }
    bool isTag() const { return address.find('/') == std::string::npos; }
    std::string publisher() const { return isTag() ? "Ollama" : address.substr(0, address.find('/')); }
    /// What comes before the colon.
    std::string repository() const { return address.substr(0, address.find(':')); }

    bool operator==(const PublishedFile&) const = default;
};

} // namespace rigfit
