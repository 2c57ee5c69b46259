openapi: 3.0.3
info:
  title: Hetzner Cloud
  description: Servers and networks, modelled on the Hetzner Cloud API.
  version: "1"
servers:
  - url: https://api.hetzner.cloud/v1
security:
  - token: []

paths:
  /servers:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewServer"}
      responses:
        "201":
          description: The server, and the actions that build it.
          content:
            application/json:
              schema:
                type: object
                properties:
                  server: {$ref: "#/components/schemas/Server"}
                  action: {$ref: "#/components/schemas/Action"}
                  next_actions: {type: array, items: {$ref: "#/components/schemas/Action"}}
                  root_password: {type: string, nullable: true, description: Set when the server has no SSH keys.}
  /servers/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      responses:
        "200": {$ref: "#/components/responses/Server"}
    put:
      requestBody: {$ref: "#/components/requestBodies/NameAndLabels"}
      responses:
        "200": {$ref: "#/components/responses/Server"}
    delete:
      responses:
        "200": {$ref: "#/components/responses/Action"}

  /networks:
    post:
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewNetwork"}
      responses:
        "201": {$ref: "#/components/responses/Network"}
  /networks/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      responses:
        "200": {$ref: "#/components/responses/Network"}
    put:
      requestBody: {$ref: "#/components/requestBodies/NameAndLabels"}
      responses:
        "200": {$ref: "#/components/responses/Network"}
    delete:
      responses:
        "204": {description: Deleted.}

  /actions/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      responses:
        "200": {$ref: "#/components/responses/Action"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}

  parameters:
    ID: {name: id, in: path, required: true, schema: {type: integer, format: int64}}

  requestBodies:
    NameAndLabels:
      content:
        application/json:
          schema:
            type: object
            properties:
              name: {type: string}
              labels: {$ref: "#/components/schemas/Labels"}

  responses:
    Server:
      description: A server.
      content:
        application/json:
          schema:
            type: object
            properties:
              server: {$ref: "#/components/schemas/Server"}
    Network:
      description: A network.
      content:
        application/json:
          schema:
            type: object
            properties:
              network:
                allOf:
                  - $ref: "#/components/schemas/NewNetwork"
                  - properties:
                      id: {type: integer, format: int64}
                      created: {type: string, format: date-time}
    Action:
      description: Work that goes on after the reply.
      content:
        application/json:
          schema:
            type: object
            properties:
              action: {$ref: "#/components/schemas/Action"}

  schemas:
    Labels:
      type: object
      additionalProperties: {type: string}
    Named:
      type: object
      properties:
        id: {type: integer, format: int64}
        name: {type: string}
    Action:
      type: object
      properties:
        id: {type: integer, format: int64}
        command: {type: string}
        status: {type: string, enum: [running, success, error]}
        error:
          type: object
          nullable: true
          properties:
            code: {type: string}
            message: {type: string}

    NewServer:
      type: object
      required: [name, server_type, image]
      properties:
        name: {type: string}
        server_type: {type: string, description: A server type's name or id.}
        image: {type: string, description: An image's name or id.}
        location: {type: string, description: A location's name or id. Without it the API picks one.}
        labels: {$ref: "#/components/schemas/Labels"}
        start_after_create: {type: boolean, default: true}
        ssh_keys: {type: array, items: {type: string}}
        user_data: {type: string}
    Server:
      type: object
      properties:
        id: {type: integer, format: int64}
        name: {type: string}
        status: {type: string, enum: [initializing, running, "off"]}
        created: {type: string, format: date-time}
        labels: {$ref: "#/components/schemas/Labels"}
        server_type: {$ref: "#/components/schemas/Named"}
        image: {$ref: "#/components/schemas/Named"}
        location: {$ref: "#/components/schemas/Named"}
        public_net:
          type: object
          properties:
            ipv4:
              type: object
              nullable: true
              properties:
                ip: {type: string}
                blocked: {type: boolean}

    NewNetwork:
      type: object
      required: [name, ip_range]
      properties:
        name: {type: string}
        ip_range: {type: string}
        labels: {$ref: "#/components/schemas/Labels"}
        routes:
          type: array
          items:
            type: object
            required: [destination, gateway]
            properties:
              destination: {type: string}
              gateway: {type: string}
