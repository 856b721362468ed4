#pragma once

#include "core/base/units.h"

/// What RigFit accepts, each well above any real model or rig. docs/formats.md lists them for users.
namespace rigfit::limits {

constexpr Bytes textFile = mebibytes(16);
constexpr Bytes command{65'536};
constexpr int jsonDepth = 64;
constexpr Bytes fileHeader = mebibytes(128);
constexpr Count ggufTensors = 200'000;
constexpr Count ggufKeys = 10'000;
constexpr Count ggufNameLength = 65'535;
constexpr Count shards = 1000;

constexpr Count layers = 1024;
constexpr Count heads = 4096;
constexpr Count headSize = 65'536;
constexpr Count experts = 65'536;
constexpr Count width = Count{1} << 20;
constexpr Count vocabulary = Count{1} << 24;
constexpr Count tensorElements = Count{1} << 44;
constexpr Count parameters = 100'000'000'000'000;
constexpr Tokens trainedContext{Count{1} << 32};

constexpr Tokens context{Count{1} << 24};
constexpr Count batch = 4096;
constexpr Tokens microBatch{Count{1} << 20};
constexpr Count sequences = 65'536;
constexpr Count gpus = 16;
constexpr double headroomPercent = 99;
constexpr double leastUtilization = 0.01;
constexpr double splitShare = 1e9;
constexpr double price = 1e13;
constexpr double leastRate = 1e-3; // of a currency to the dollar
constexpr double rate = 1e7;
constexpr Count watts = 1'000'000;
constexpr Bytes memory = gibibytes(65'536);
constexpr double leastBandwidth = 0.1; // GB/s
constexpr double bandwidth = 1e6;      // GB/s
constexpr double leastTeraflops = 0.01;
constexpr double teraflops = 1e6;
constexpr double leastSpeed = 0.001; // tok/s
constexpr double speed = 1e6;        // tok/s
constexpr double leastWait = 0.001;  // seconds
constexpr double wait = 1e6;         // seconds

constexpr Count predictors = 16;
constexpr Count draftTokens = 64;

} // namespace rigfit::limits
