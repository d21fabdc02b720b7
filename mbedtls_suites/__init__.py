"""Run the drop-ins under the tests of Mbed TLS, and meter them. See docs/mbedtls.md."""
