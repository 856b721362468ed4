#include "tests/support/fakehub.h"

#include <QTcpSocket>

namespace rigfit::fixtures {

FakeHub::FakeHub()
{
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this] {
        QTcpSocket* socket = nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
            if (socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
                respond(*socket, socket->readAll());
        });
    });
}

QUrl FakeHub::url() const
{
    return {QString("http://127.0.0.1:%1").arg(serverPort())};
}

void FakeHub::serve(const QByteArray& path, const QByteArray& content)
{
    routes[path] = [content](const Request& request) {
        const QList<QByteArray> range = request.headers["range"].mid(6).split('-');
        if (range.size() != 2)
            return answer(200, content);
        return answer(206, content.mid(range[0].toLongLong(), range[1].toLongLong() - range[0].toLongLong() + 1));
    };
}

QByteArray FakeHub::answer(int status, const QByteArray& body, const QByteArray& headers)
{
    return "HTTP/1.1 " + QByteArray::number(status) +
           " X\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n" +
           (headers.isEmpty() ? QByteArray() : headers + "\r\n") + "\r\n" + body;
}

void FakeHub::respond(QTcpSocket& socket, const QByteArray& head)
{
    const QList<QByteArray> lines = head.split('\n');
    Request request{lines.front().split(' ').value(1), {}};
    for (const QByteArray& line : lines.mid(1))
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    requests << request;
    const QByteArray reply = routes.contains(request.path) ? routes[request.path](request) : answer(404);
    if (!reply.isEmpty()) {
        socket.write(reply);
        socket.disconnectFromHost();
    }
}

} // namespace rigfit::fixtures
