#include "engine/platform/desktop/system_roots.hpp"

#ifdef _WIN32
#include <windows.h>

#include <wincrypt.h>

#include <algorithm>
#include <vector>
#endif

namespace kw {

#ifdef _WIN32

namespace {

/// The store also has roots that are trusted only to sign programs or mail.
bool vouches_for_servers(PCCERT_CONTEXT root) {
    std::vector<LPSTR> uses(1024); // The names of the uses are put after the pointers to them.
    auto bytes = static_cast<DWORD>(uses.size() * sizeof(LPSTR));
    int count = 0; // It is -1 for a root that has every use.
    const auto is_for_servers = [](std::string_view use) { return use == szOID_PKIX_KP_SERVER_AUTH; };
    return CertGetValidUsages(1, &root, &count, uses.data(), &bytes) != 0 &&
           (count < 0 || std::any_of(uses.begin(), uses.begin() + count, is_for_servers));
}

std::string pem_of(PCCERT_CONTEXT root) {
    DWORD size = 2 * root->cbCertEncoded + 100;
    std::string text(size, '\0');
    const bool is_done = CryptBinaryToStringA(root->pbCertEncoded, root->cbCertEncoded,
                                              CRYPT_STRING_BASE64HEADER, text.data(), &size) != 0;
    return text.substr(0, is_done ? size : 0);
}

} // namespace

std::string system_roots() {
    std::string roots;
    if (HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT")) {
        for (PCCERT_CONTEXT root = nullptr; (root = CertEnumCertificatesInStore(store, root)) != nullptr;) {
            roots += vouches_for_servers(root) ? pem_of(root) : "";
        }
        CertCloseStore(store, 0);
    }
    return roots;
}

#else

std::string system_roots() {
    return {};
}

#endif

} // namespace kw
