version: 1
spec: hetzner.json

provider:
  name: hetzner

resources:
  ssh_key:
    create: POST /ssh_keys
    read: GET /ssh_keys/{id}
    update: PUT /ssh_keys/{id}
    delete: DELETE /ssh_keys/{id}

  network:
    create: POST /networks
    read: GET /networks/{id}
    update: PUT /networks/{id}
    delete: DELETE /networks/{id}
    attributes:
      # These are resources of their own.
      subnets: {mode: ignore}

  subnet:
    identity: {id: network_id}
    create: POST /networks/{id}/actions/add_subnet
    read: {call: "GET /networks/{id}", unwrap: network.subnets, match: ip_range}
    delete:
      call: POST /networks/{id}/actions/delete_subnet
      body: {ip_range: "{ip_range}"}
    # A network runs one action at a time.
    lock: network_id

  server:
    create: POST /servers
    read: GET /servers/{id}
    update: PUT /servers/{id}
    delete: DELETE /servers/{id}
    attributes:
      ipv4_address: {mode: computed, read: public_net.ipv4.ip, stable: true}
      networks: {read: private_net.*.network}
      server_type:
        update:
          call: POST /servers/{id}/actions/change_type
          body: {upgrade_disk: false}

  volume:
    create: POST /volumes
    read: GET /volumes/{id}
    update: PUT /volumes/{id}
    delete: DELETE /volumes/{id}
    attributes:
      size: {update: "POST /volumes/{id}/actions/resize"}
