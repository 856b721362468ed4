#pragma once

#include <QMap>
#include <QTcpServer>
#include <QUrl>

#include <functional>

namespace rigfit::fixtures {

/// An HTTP server on loopback that answers as a test tells it to.
class FakeHub : public QTcpServer {
public:
    struct Request {
        QByteArray path;
        QMap<QByteArray, QByteArray> headers; ///< by lower-case name
    };

    /// Gives the whole answer, after which the connection is closed. An empty one stalls instead.
    using Handler = std::function<QByteArray(const Request&)>;

    FakeHub();

    QUrl url() const;
    /// Serves a file, honouring Range.
    void serve(const QByteArray& path, const QByteArray& content);
    static QByteArray answer(int status, const QByteArray& body = {}, const QByteArray& headers = {});

    QMap<QByteArray, Handler> routes;
    QList<Request> requests;

private:
    void respond(QTcpSocket& socket, const QByteArray& head);
};

} // namespace rigfit::fixtures
