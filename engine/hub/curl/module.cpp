#include "engine/device/module.h"

#include <curl/curl.h>

#include <array>
#include <cstdlib>

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/core/version.h"
#include "engine/hub/http.h"

namespace ty::hub {
namespace {

constexpr long kConnectSeconds = 10;

/// What libcurl's callbacks share during one request.
struct Exchange {
  const HttpRequest& request;
  CURL* handle;
  HttpResponse response;
  bool has_enough = false;
  std::exception_ptr failure;
};

size_t take_header(char* bytes, size_t /*one*/, size_t size, Exchange* exchange) {
  try {
    const std::string_view line(bytes, size);
    if (line.starts_with("HTTP/")) exchange->response.headers.clear();
    if (const size_t colon = line.find(':'); colon != std::string_view::npos)
      exchange->response.headers[lower_case(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
    return size;
  } catch (const std::exception&) {
    exchange->failure = std::current_exception();
    return 0;
  }
}

int status_of(CURL* handle) {
  long status = 0;
  curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
  return static_cast<int>(status);
}

size_t take_body(char* bytes, size_t /*one*/, size_t size, Exchange* exchange) {
  constexpr curl_off_t kMostPageBytes = 1 << 20;
  try {
    const int status = exchange->response.status = status_of(exchange->handle);
    if (status == 200 || status == 206) {
      exchange->has_enough = !exchange->request.sink(exchange->response, {bytes, size});
    } else {
      // The page of a redirect or an error is read only to keep the connection.
      curl_off_t received = 0;
      curl_easy_getinfo(exchange->handle, CURLINFO_SIZE_DOWNLOAD_T, &received);
      exchange->has_enough = received > kMostPageBytes;
    }
    return exchange->has_enough ? 0 : size;
  } catch (const std::exception&) {
    exchange->failure = std::current_exception();
    return 0;
  }
}

int check_stop(Exchange* exchange, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  return exchange->request.stop.stop_requested() ? 1 : 0;
}

/// Python's clients obey these variables. The portable tarball's libcurl knows only Debian's path.
std::string certificates_file() {
  for (const char* name : {"SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"}) {
    if (const char* value = std::getenv(name); value != nullptr && *value != '\0') return value;
  }
  for (const char* file : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                           "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
    if (std::error_code failure; fs::exists(file, failure)) return file;
  }
  return {};
}

class CurlSession : public HttpSession {
 public:
  CurlSession() {
    if (!handle_) throw std::bad_alloc();
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_USERAGENT, ("trainyard/" + std::string(version())).c_str());
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    set(CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_BUFFERSIZE, 512L << 10);
    set(CURLOPT_ERRORBUFFER, message_.data());
    set(CURLOPT_HEADERFUNCTION, take_header);
    set(CURLOPT_WRITEFUNCTION, take_body);
    set(CURLOPT_XFERINFOFUNCTION, check_stop);
    if (const std::string file = certificates_file(); !file.empty()) set(CURLOPT_CAINFO, file.c_str());
  }

  HttpResponse send(const HttpRequest& request) override {
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(nullptr, curl_slist_free_all);
    for (const std::string& line : request.headers) headers.reset(curl_slist_append(headers.release(), line.c_str()));
    Exchange exchange{request, handle_.get()};
    set(CURLOPT_URL, request.url.c_str());
    set(request.sink ? CURLOPT_HTTPGET : CURLOPT_NOBODY, 1L);
    set(CURLOPT_HTTPHEADER, headers.get());
    set(CURLOPT_LOW_SPEED_TIME, long{request.stall_seconds});
    for (const CURLoption option : {CURLOPT_HEADERDATA, CURLOPT_WRITEDATA, CURLOPT_XFERINFODATA})
      set(option, &exchange);
    set(CURLOPT_NOPROGRESS, 0L);
    const CURLcode code = curl_easy_perform(handle_.get());
    // Closing a connection may report progress, when the exchange is gone.
    set(CURLOPT_NOPROGRESS, 1L);

    if (exchange.failure) std::rethrow_exception(exchange.failure);
    if (code == CURLE_ABORTED_BY_CALLBACK) throw Cancelled();
    HttpResponse response = std::move(exchange.response);
    response.status = status_of(handle_.get());
    if (code != CURLE_OK && !exchange.has_enough)
      response.failure = message_[0] != '\0' ? message_.data() : curl_easy_strerror(code);
    const char* redirect = nullptr;
    curl_easy_getinfo(handle_.get(), CURLINFO_REDIRECT_URL, &redirect);
    if (redirect != nullptr) response.redirect = redirect;
    return response;
  }

 private:
  template <class Value>
  void set(CURLoption option, Value value) {
    if (const CURLcode code = curl_easy_setopt(handle_.get(), option, value); code != CURLE_OK)
      throw Error(Text::verbatim(std::string("libcurl: ") + curl_easy_strerror(code)));
  }

  std::array<char, CURL_ERROR_SIZE> message_{};
  std::unique_ptr<CURL, void (*)(CURL*)> handle_{curl_easy_init(), curl_easy_cleanup};
};

class CurlModule : public HttpModule {
 public:
  CurlModule() { curl_global_init(CURL_GLOBAL_DEFAULT); }
  std::unique_ptr<HttpSession> open() const override { return std::make_unique<CurlSession>(); }
};

}  // namespace
}  // namespace ty::hub

TY_MODULE(ty::hub::HttpModule, ty::hub::CurlModule)
