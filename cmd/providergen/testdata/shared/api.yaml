openapi: 3.0.3
info: {title: Acme, version: "1", description: Networks in the Acme cloud.}
servers: [{url: "https://api.acme.example/v1"}]
security: [{bearer: []}]
paths:
  /projects/{project}/networks:
    parameters: [{$ref: "#/components/parameters/project"}]
    get:
      responses:
        "200":
          description: All of a project's networks.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Network"}}}}
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Network"}}}}
      responses: {"201": {$ref: "#/components/responses/Network"}}
  /projects/{project}/networks/{id}:
    parameters:
      - $ref: "#/components/parameters/project"
      - {name: id, in: path, required: true, schema: {type: integer}}
    get:
      responses: {"200": {$ref: "#/components/responses/Network"}}
    patch:
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {type: string}
                mtu: {type: integer}
                subnets: {$ref: "#/components/schemas/Subnets"}
      responses: {"200": {$ref: "#/components/responses/Network"}}
    delete:
      responses: {"204": {description: Deleted.}}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
  parameters:
    project: {name: project, in: path, required: true, description: The project's name., schema: {type: string}}
  responses:
    Network:
      description: A network.
      content: {application/json: {schema: {$ref: "#/components/schemas/Network"}}}
  schemas:
    Network:
      type: object
      description: A private network.
      required: [name, ipRange]
      properties:
        id: {type: integer, readOnly: true}
        name: {type: string, pattern: "^[a-z]+$", example: backend}
        ipRange: {type: string, description: The range in CIDR notation., example: 10.0.0.0/16}
        mtu: {type: integer, minimum: 576, maximum: 9000, default: 1500}
        subnets: {$ref: "#/components/schemas/Subnets"}
    Subnets:
      type: array
      items:
        type: object
        required: [zone]
        properties:
          zone: {type: string, enum: [east, west]}
          gateway: {type: string, readOnly: true}
