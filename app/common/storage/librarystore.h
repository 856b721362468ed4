#pragma once

#include "app/common/storage/library.h"

#include <QString>

#include <functional>

namespace rigfit {

/// The library's file, which several windows and the command line may use at once.
class LibraryStore {
public:
    LibraryStore(QString folder, const Catalogue& catalogue, Sizer& sizer);

    const QString& folder() const { return m_folder; }
    QString path() const;
    /// Empty if there is no file yet.
    Library load() const;
    /// Changes what is in the file now, under a lock. A file that cannot be read at all throws, and stays as it is.
    Library update(const std::function<void(Library&)>& change) const;

private:
    QString m_folder;
    const Catalogue& m_catalogue;
    Sizer& m_sizer;
};

} // namespace rigfit
