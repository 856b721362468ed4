#pragma once

#include "app/gui/documentcontroller.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace rigfit {

/// Opens the files that Finder and the Dock hand to a running application, in place of arguments.
class OpenRequests : public QObject {
public:
    explicit OpenRequests(DocumentController& documents) : m_documents(documents)
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_documents.open(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }

private:
    DocumentController& m_documents;
};

} // namespace rigfit
