openapi: 3.0.3
info: {title: Acme, version: "1"}
x-cluster: &cluster
  description: A cluster.
  content: {application/json: {schema: {$ref: "#/components/schemas/Cluster"}}}
x-gateway: &gateway
  description: A gateway.
  content: {application/json: {schema: {$ref: "#/components/schemas/Gateway"}}}
paths:
  /orgs/{org}/clusters:
    parameters: [&org {name: org, in: path, required: true, schema: {type: string}}]
    post: {requestBody: *cluster, responses: {"201": *cluster}}
  /orgs/{org}/clusters/{name}:
    parameters: [*org, {name: name, in: path, required: true, schema: {type: string}}]
    get: {responses: {"200": *cluster}}
    put: {requestBody: *cluster, responses: {"200": *cluster}}
    delete: {responses: {"204": {description: Deleted.}}}
  /gateways:
    get:
      responses:
        "200": {description: All gateways., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Gateway"}}}}}
    post: {requestBody: *gateway, responses: {"201": *gateway}}
  /gateways/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get: {responses: {"200": *gateway}}
    put: {requestBody: *gateway, responses: {"200": *gateway}}
    delete: {responses: {"204": {description: Deleted.}}}
components:
  schemas:
    Cluster:
      type: object
      required: [name, rke_config]
      properties:
        name: {type: string}
        rke_config:
          type: object
          required: [version]
          properties:
            version: {type: string}
            cidr: {type: string}
            etcd:
              type: object
              properties:
                retention: {type: integer}
                s3:
                  type: object
                  required: [bucket]
                  properties:
                    bucket: {type: string}
                    folder: {type: string}
        rules:
          type: array
          items:
            type: object
            required: [name, port]
            properties:
              id: {type: string, readOnly: true}
              name: {type: string}
              port: {type: integer}
              note: {type: string}
              log: {type: boolean}
        pools:
          type: array
          maxItems: 3
          items:
            type: object
            required: [name]
            properties:
              name: {type: string}
              spot: {type: boolean}
              taints:
                type: array
                items:
                  type: object
                  required: [effect]
                  properties:
                    effect: {type: string}
        network:
          type: object
          required: [plugin]
          properties:
            plugin: {type: string}
            mtu: {type: integer}
        status:
          type: object
          readOnly: true
          properties:
            phase: {type: string}
    Gateway:
      type: object
      properties:
        id: {type: string, readOnly: true}
        vpc: {type: string}
        subnet: {type: string}
        hops:
          type: array
          items:
            type: object
            required: [host]
            properties:
              host: {type: string}
              port: {type: integer}
        anonymous: {type: object}
        login:
          type: object
          properties:
            user: {type: string}
            password: {type: string, writeOnly: true}
