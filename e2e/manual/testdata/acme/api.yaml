# The API behind the manual's examples. The pages quote parts of this file.
openapi: 3.0.3
info: {title: Acme, version: "1"}
paths:
  /zones/{id}/records:
    post:
      requestBody: &record {content: {application/json: {schema: {$ref: "#/components/schemas/Record"}}}}
      responses: {"201": &recordReply {description: OK, <<: *record}}
  /zones/{id}/records/{record_id}:
    get: {responses: {"200": *recordReply}}
    patch: {requestBody: *record, responses: {"200": *recordReply}}
    delete: &delete {responses: {"204": {description: Deleted}}}

  /servers:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/ServerCreate"}}}}
      responses: {"201": &serverReply {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Server"}}}}}
  /servers/{id}:
    get: {responses: {"200": *serverReply}}
    patch:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/ServerUpdate"}}}}
      responses: {"200": *serverReply}
    delete: *delete

  /firewalls:
    post:
      requestBody: &firewall {content: {application/json: {schema: {$ref: "#/components/schemas/Firewall"}}}}
      responses: {"201": &firewallReply {description: OK, <<: *firewall}}
  /firewalls/{id}:
    get: {responses: {"200": *firewallReply}}
    put: {requestBody: *firewall, responses: {"200": *firewallReply}}
    delete: *delete

  /databases:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Database"}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/DatabaseCreated"}}}}}
  /databases/{id}:
    get:
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {database: {$ref: "#/components/schemas/Database"}}}}}
    delete: *delete

  /apps:
    post:
      requestBody: &app {content: {application/json: {schema: {$ref: "#/components/schemas/App"}}}}
      responses: {"201": &appReply {description: OK, <<: *app}}
  /apps/{id}:
    get: {responses: {"200": *appReply}}
    put: {requestBody: *app, responses: {"200": *appReply}}
    delete: *delete

  /monitors:
    post:
      requestBody: &monitor {content: {application/json: {schema: {$ref: "#/components/schemas/Monitor"}}}}
      responses: {"201": &monitorReply {description: OK, <<: *monitor}}
  /monitors/{id}:
    get: {responses: {"200": *monitorReply}}
    put: {requestBody: *monitor, responses: {"200": *monitorReply}}
    delete: *delete

components:
  schemas:
    Record:
      required: [name, address]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        address: {type: string}
        ttl: {type: integer}
        comment: {type: string}

    ServerCreate:
      required: [name, image]
      properties:
        name: {type: string}
        image: {type: string}
        region: {type: string}
        backups: {type: boolean, default: false}
        description: {type: string}
        password: {type: string, writeOnly: true}
    ServerUpdate:
      properties:
        name: {type: string}
        backups: {type: boolean}
        description: {type: string}
        password: {type: string, writeOnly: true}
    Server:
      properties:
        id: {type: string}
        name: {type: string}
        image: {type: string}
        region: {type: string}
        backups: {type: boolean}
        description: {type: string}
        status: {type: string}

    Firewall:
      properties:
        id: {type: string, readOnly: true}
        labels: {type: object, additionalProperties: {type: string}}
        rules:
          type: array
          items:
            required: [port]
            properties:
              id: {type: string, readOnly: true}
              port: {type: integer}

    Database:
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
    DatabaseCreated:
      properties:
        database: {$ref: "#/components/schemas/Database"}
        root_password: {type: string}

    App:
      properties:
        id: {type: string, readOnly: true}
        replicaCount: {type: integer, minimum: 1}
        env: {type: object, additionalProperties: {type: string}}
        regions: {type: array, uniqueItems: true, items: {type: string}}
        settings: {type: object}
        mounts:
          type: array
          items:
            properties:
              path: {type: string}
              readOnly: {type: boolean}

    Monitor:
      properties:
        id: {type: string, readOnly: true}
        check:
          oneOf:
            - required: [type, url]
              properties:
                type: {type: string, enum: [http]}
                url: {type: string}
            - required: [type, port]
              properties:
                type: {type: string, enum: [tcp]}
                port: {type: integer}
