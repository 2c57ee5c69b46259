version: 1
spec: openapi.yaml
output: ../../generated/hetzner
runtime: github.com/providergen/providergen/templates/runtime
docs: false

provider:
  name: hetzner

resources:
  network:
    create: POST /networks
    read: GET /networks/{id}
    update: PUT /networks/{id}
    delete: DELETE /networks/{id}

  server:
    create: POST /servers
    read: GET /servers/{id}
    update: PUT /servers/{id}
    delete: DELETE /servers/{id}
    attributes:
      # Other resources depend on the address, and no update moves it.
      ipv4_address: {mode: computed, read: public_net.ipv4.ip, stable: true}
