#pragma once

#include "tests/support/appfixtures.h"

namespace rigfit::benchmarks {

/// A program with its arguments, run as the user of one home folder, on this display.
class Process {
public:
    /// `line` is split as a shell would. Its program is one of RigFit's, or else a full path.
    Process(const fixtures::Home& home, const QString& line);

    /// Ends the benchmark if it fails.
    void operator()() const;
    double peakResidentMib() const;

private:
    const fixtures::Home& m_home;
    QStringList m_words;
};

} // namespace rigfit::benchmarks
