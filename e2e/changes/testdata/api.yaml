openapi: 3.0.3
info: {title: Depot, version: "1"}
paths:
  /hosts:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/NewHost"}}}}
      responses: &host {200: {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Host"}}}}}
  /hosts/{id}:
    get: {responses: *host}
    patch:
      requestBody: {content: {application/json: {schema: {properties: {name: &string {type: string}}}}}}
      responses: *host
    delete: &plain {responses: &done {204: {description: Done}}}
  /hosts/{id}/actions/resize:
    post: {requestBody: {content: {application/json: {schema: {required: [size], properties: {size: &int {type: integer}}}}}}, responses: *done}
  /hosts/{id}/actions/change_ttl:
    post: {requestBody: {content: {application/json: {schema: {required: [ttl], properties: {ttl: &ttl {type: integer, nullable: true}}}}}}, responses: *done}
  /hosts/{id}/actions/rebuild:
    post: {requestBody: {content: {application/json: {schema: {properties: {image: *string}}}}}, responses: *done}
  /hosts/{id}/actions/attach_to_network:
    post: &network {requestBody: {content: {application/json: {schema: {required: [network], properties: {network: *int}}}}}, responses: *done}
  /hosts/{id}/actions/detach_from_network: {post: *network}
  /hosts/{id}/actions/add_port:
    post: {requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Port"}}}}, responses: *done}
  /hosts/{id}/actions/delete_port:
    post: {requestBody: {content: {application/json: {schema: {required: [number], properties: {number: *int}}}}}, responses: *done}
  /hosts/{id}/actions/assign:
    post: {requestBody: {content: {application/json: {schema: {required: [rack], properties: {rack: *string}}}}}, responses: *done}
  /hosts/{id}/actions/unassign: {post: *plain}
  /hosts/{id}/actions/stop: {post: *plain}
  /hosts/{id}/actions/start: {post: *plain}
  /hosts/{id}/action:
    post:
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - {required: [type, kernel], properties: {type: {enum: [change_kernel]}, kernel: *string}}
                - {required: [type, cores, live], properties: {type: {enum: [scale]}, cores: *int, live: {type: boolean}}}
      responses: *done
  /hosts/{id}/tags:
    get: {responses: {200: {description: OK, content: &strings {application/json: {schema: {type: array, items: *string}}}}}}
    put: {requestBody: {content: *strings}, responses: *done}
  /gates/{gate_id}/keepers:
    get:
      parameters: [{in: query, name: page, schema: *int}]
      responses: {200: {description: OK, content: {application/json: {schema: {type: array, items: {properties: {login: *string, id: *int}}}}}}}
    post: &keepers {requestBody: {content: {application/json: {schema: {properties: {keepers: {type: array, items: *string}}}}}}, responses: *done}
    delete: *keepers
components:
  schemas:
    Port: {required: [number], properties: {number: *int, protocol: *string}}
    NewHost:
      required: [name]
      properties:
        name: *string
        size: *int
        ttl: *ttl
        image: *string
        rack: *string
        networks: {type: array, items: *int}
        ports: &ports {type: array, items: {$ref: "#/components/schemas/Port"}}
        tags: {type: array, items: *string}
        kernel: *string
        cores: *int
        auto_start: {type: boolean}
    Host:
      properties:
        id: *string
        name: *string
        size: *int
        ttl: *ttl
        image: *string
        rack: *string
        kernel: *string
        cores: *int
        interfaces: {type: array, items: {properties: {network: *int, address: *string}}}
        ports: *ports
