"""The OpenAPI and AsyncAPI descriptions, made from the protocol's own structs."""
