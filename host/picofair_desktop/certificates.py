"""Downloads trust what the system does: a school's network signs with a certificate of its own."""

import os
import ssl

import truststore

# Where each kind of Linux keeps them. conda's Python and Node look only in a folder of their own.
_BUNDLES = (
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/ssl/ca-bundle.pem",
)


def context() -> ssl.SSLContext:
    return _with_bundles(truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))


def as_pem() -> str:
    """Return the system's certificates that can be listed, which a Mac's keychain's cannot."""
    roots = _with_bundles(ssl.create_default_context()).get_ca_certs(binary_form=True)
    return "".join(map(ssl.DER_cert_to_PEM_cert, roots))


def _with_bundles(trust: ssl.SSLContext) -> ssl.SSLContext:
    for path in filter(os.path.isfile, _BUNDLES):
        trust.load_verify_locations(path)
    return trust
