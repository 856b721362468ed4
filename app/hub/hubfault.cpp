#include "app/hub/hubfault.h"

#include "app/common/wording/tr.h"

namespace rigfit {

namespace {

QString sentenceFor(HubFault fault)
{
    using enum HubFault;
    switch (fault) {
    case BadName: return Tr::tr("“%1” is not a Hugging Face id or address. An id looks like Qwen/Qwen3-8B.");
    case OfflineMode: return Tr::tr("HF_HUB_OFFLINE is set, so RigFit makes no requests.");
    case Unreachable: return Tr::tr("%1 cannot be reached. Check the connection and the proxy, or set a mirror.");
    case Stalled: return Tr::tr("The server stopped answering. Try again, or set a mirror.");
    case CutOff: return Tr::tr("The connection was cut before the answer was whole. Try again.");
    case Gated:
        return Tr::tr(
            "This repository is gated. Accept its terms on Hugging Face, and set HF_TOKEN. The token is never sent to a mirror set here.");
    case Missing: return Tr::tr("There is no such repository, revision or file, or it is private.");
    case BadToken: return Tr::tr("The server refused your Hugging Face token. Check HF_TOKEN.");
    case RateLimited: return Tr::tr("Too many requests. Try again in %1 seconds.");
    case Failed: return Tr::tr("The server gave an answer that RigFit cannot use (HTTP %1).");
    case BadRedirect: return Tr::tr("The server redirected in a loop, or to an insecure address.");
    case NoModel: return Tr::tr("This repository has neither a config.json nor a GGUF file.");
    }
    return {};
}

class HubFaults : public std::error_category {
public:
    const char* name() const noexcept override { return "rigfit hub"; }
    std::string message(int code) const override { return sentenceFor(static_cast<HubFault>(code)).toStdString(); }
};

} // namespace

std::error_code make_error_code(HubFault fault)
{
    static const HubFaults category;
    return {static_cast<int>(fault), category};
}

} // namespace rigfit
