version: 1
spec: api.yaml
docs: false
provider: {name: acme}
resources:
  policy:
    create: POST /policies
    read: GET /policies/{id}
    update: PUT /policies/{id}
    delete: DELETE /policies/{id}
    attributes:
      input: {key: type, name: inputs}
  cluster:
    create: POST /clusters
    read: GET /clusters/{id}
    update: PUT /clusters/{id}
    delete: DELETE /clusters/{id}
    attributes:
      id: {name: cluster_id}
  reply:
    create: POST /replies
    read: GET /replies/{id}
    update: PUT /replies/{id}
    delete: DELETE /replies/{id}
    attributes:
      status: {name: status_code}
  network:
    create: POST /networks
    read: GET /networks/{id}
    update: PUT /networks/{id}
    delete: DELETE /networks/{id}
  volume:
    create: POST /volumes
    read: GET /volumes/{id}
    update: PUT /volumes/{id}
    delete: DELETE /volumes/{id}
