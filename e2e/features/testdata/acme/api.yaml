openapi: 3.2.0
info: {title: Acme, version: "1"}
security: [{bearer: []}, {key: []}, {basic: []}, {oauth: []}]
paths:
  /widgets:
    get:
      parameters:
        - {name: color, in: query, schema: {type: string}}
        - {name: page, in: query, schema: {type: integer}}
        - {name: per_page, in: query, schema: {type: integer}}
      responses: {"200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Widget"}}}}}}
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Widget"}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Widget"}}}}}
  /widgets/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Widget"}}}}}
    patch:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Widget"}}}}
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Widget"}}}}}
    delete:
      responses: {"204": {description: OK}}
  /servers:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Server"}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {properties: {server: {$ref: "#/components/schemas/Server"}, action: {$ref: "#/components/schemas/Action"}}}}}}}
  /servers/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {properties: {server: {$ref: "#/components/schemas/Server"}}}}}}}
    patch:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Name"}}}}
      responses: {"200": {description: OK, content: {application/json: {schema: {properties: {server: {$ref: "#/components/schemas/Server"}}}}}}}
    delete:
      responses: {"204": {description: OK}}
  /servers/{id}/actions/change_type:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    post:
      requestBody: {content: {application/json: {schema: {required: [server_type], properties: {server_type: {type: string}}}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {properties: {action: {$ref: "#/components/schemas/Action"}}}}}}}
  /actions/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {properties: {action: {$ref: "#/components/schemas/Action"}}}}}}}
  /regions/{region}/parameters:
    post:
      requestBody: {content: {application/json: {schema: &parameter {required: [name], properties: {name: {type: string}, namespace: {type: string}, size: {type: integer}}}}}}
      responses: {"202": {description: OK, content: {application/json: {schema: {properties: {task: {type: string}}}}}}}
  /regions/{region}/parameters/{name}:
    parameters: [{name: namespace, in: query, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: *parameter}}}}
    patch:
      requestBody: {content: {application/json: {schema: {properties: {comment: {type: string}, patch: {type: array, items: {}}}}}}}
      responses: {"204": {description: OK}}
    delete:
      responses: {"204": {description: OK}}
  /tasks/:id:
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {properties: {status: {type: string}}}}}}}
  /databases:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}
      responses: {"202": {description: OK, headers: {Location: {schema: {type: string}}}}}
  /databases/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}}
    delete:
      responses: {"202": {description: OK, headers: {Location: {schema: {type: string}}}}}
  /clusters:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Cluster"}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Cluster"}}}}}
  /clusters/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Cluster"}}}}}
    delete:
      responses: {"204": {description: OK}}
  /topics:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}}
  /topics/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}}
    patch:
      parameters:
        - {name: updateMask, in: query, schema: {type: string}}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}}
    delete:
      responses: {"204": {description: OK}}
  /documents:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}}
  /documents/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}}
    patch:
      requestBody: {content: {application/json-patch+json: {schema: {type: array, items: {properties: {op: {type: string}, path: {type: string}, value: {}}}}}}}
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}}
    delete:
      responses: {"204": {description: OK}}
  /pages:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}}
  /pages/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, headers: {ETag: {schema: {type: string}}}, content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}}
    put:
      parameters:
        - {name: If-Match, in: header, schema: {type: string}}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}}
    delete:
      responses: {"204": {description: OK}}
  /policies:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Policy"}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Policy"}}}}}
  /policies/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Policy"}}}}}
    put:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Policy"}}}}
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Policy"}}}}}
    delete:
      responses: {"204": {description: OK}}
  /networks/{network_id}:
    parameters: [{name: network_id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {properties: {subnets: {type: array, items: {$ref: "#/components/schemas/Subnet"}}}}}}}}
  /networks/{network_id}/add_subnet:
    parameters: [{name: network_id, in: path, required: true, schema: {type: string}}]
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Subnet"}}}}
      responses: {"204": {description: OK}}
  /networks/{network_id}/delete_subnet:
    parameters: [{name: network_id, in: path, required: true, schema: {type: string}}]
    post:
      requestBody: {content: {application/json: {schema: {required: [ip_range], properties: {ip_range: {type: string}}}}}}
      responses: {"204": {description: OK}}
  /customers:
    post:
      parameters:
        - {name: Idempotency-Key, in: header, schema: {type: string}}
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {$ref: "#/components/schemas/Customer"}
            encoding: {labels: {style: deepObject, explode: true}}
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Customer"}}}}}
  /customers/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Customer"}}}}}
    post:
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {$ref: "#/components/schemas/Customer"}
            encoding: {labels: {style: deepObject, explode: true}}
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Customer"}}}}}
    delete:
      responses: {"204": {description: OK}}
  /realms/{realm}/users:
    parameters: [{name: realm, in: path, required: true, schema: {type: string}}]
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}
      responses: {"201": {description: OK, headers: {Location: {schema: {type: string}}}}}
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Named"}}}}}}
  /realms/{realm}/users/{id}:
    parameters: [{name: realm, in: path, required: true, schema: {type: string}}, {name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Named"}}}}}
    delete:
      responses: {"204": {description: OK}}
  /settings:
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Settings"}}}}}
    put:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Settings"}}}}
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Settings"}}}}}
  /teams:
    post:
      requestBody: {content: {application/vnd.api+json: {schema: {$ref: "#/components/schemas/TeamDocument"}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/TeamDocument"}}}}}
  /teams/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/TeamDocument"}}}}}
    patch:
      requestBody: {content: {application/vnd.api+json: {schema: {$ref: "#/components/schemas/TeamDocument"}}}}
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/TeamDocument"}}}}}
    delete:
      responses: {"204": {description: OK}}
  /variables/{name}:
    parameters: [{name: name, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Variable"}}}}}
    put:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Variable"}}}}
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Variable"}}}}}
    delete:
      responses: {"204": {description: OK}}
  /leases:
    post:
      requestBody: {content: {application/json: {schema: {required: [role], properties: {role: {type: string}}}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {properties: {id: {type: string}, secret: {type: string}}}}}}}
  /leases/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    delete:
      responses: {"204": {description: OK}}
  /by_offset:
    get:
      parameters:
        - {name: offset, in: query, schema: {type: integer}}
        - {name: limit, in: query, schema: {type: integer}}
      responses: {"200": {description: OK, content: {application/json: {schema: {properties: {items: {type: array, items: {$ref: "#/components/schemas/Named"}}, total: {type: integer}}}}}}}
  /by_cursor:
    get:
      parameters:
        - {name: cursor, in: query, schema: {type: string}}
      responses: {"200": {description: OK, content: {application/json: {schema: {properties: {items: {type: array, items: {$ref: "#/components/schemas/Named"}}, next_cursor: {type: string}}}}}}}
  /by_url:
    get:
      responses: {"200": {description: OK, content: {application/json: {schema: {properties: {results: {type: array, items: {$ref: "#/components/schemas/Named"}}, next: {type: string, format: uri}}}}}}}
  /by_link:
    get:
      responses: {"200": {description: OK, headers: {Link: {schema: {type: string}}}, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Named"}}}}}}
  /memos:
    post:
      requestBody: {content: {application/json: {$ref: "#/components/mediaTypes/Memo"}}}
      responses: {"201": {description: OK, content: {application/json: {$ref: "#/components/mediaTypes/Memo"}}}}
    query:
      requestBody: {content: {application/json: {schema: {properties: {text: {type: string}}}}}}
      responses: {"200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/mediaTypes/Memo/schema"}}}}}}
  /memos/{id}:
    get:
      parameters:
        - name: query
          in: querystring
          content: {application/x-www-form-urlencoded: {schema: {required: [view], properties: {view: {const: full}}}}}
      responses: {"200": {description: OK, content: {application/json: {$ref: "#/components/mediaTypes/Memo"}}}}
    additionalOperations:
      MERGE:
        requestBody: {content: {application/json: {$ref: "#/components/mediaTypes/Memo"}}}
        responses: {"204": {description: OK}}
  /widgets/{id}/reboot:
    post:
      summary: Reboots a widget.
      parameters: [{name: X-Reason, in: header, required: true, schema: {type: string}}]
      requestBody:
        content:
          application/json:
            schema:
              properties:
                mode: {type: string, enum: [soft, hard], default: soft}
                login: {properties: {user: {type: string}, password: {type: string}}}
      responses: {"202": {headers: {Location: {schema: {type: string}}}}}
  /cache/purge:
    post: {responses: {"204": {description: Done}}}
  /firmware/install:
    put:
      requestBody: {content: {application/octet-stream: {}}}
      responses: {"204": {description: Done}}
components:
  mediaTypes:
    Memo:
      schema: {properties: {id: {type: string, readOnly: true}, text: {type: string}}}
  securitySchemes:
    bearer: {type: http, scheme: bearer}
    key: {type: apiKey, in: query, name: key}
    basic: {type: http, scheme: basic}
    oauth: {type: oauth2, flows: {clientCredentials: {tokenUrl: /oauth/token, scopes: {}}}}
  schemas:
    Name:
      properties:
        name: {type: string}
    Named:
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        description: {type: string}
    Widget:
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        color: {type: string}
        maxSize: {type: integer}
        password: {type: string, writeOnly: true}
    Server:
      required: [name, server_type]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        server_type: {type: string}
    Action:
      properties:
        id: {type: integer}
        status: {type: string, enum: [running, success, error]}
        error: {properties: {message: {type: string}}}
    Cluster:
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        status: {type: string, readOnly: true}
    Policy:
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        version: {type: integer}
    Subnet:
      required: [ip_range]
      properties:
        ip_range: {type: string}
        gateway: {type: string, readOnly: true}
    Customer:
      properties:
        id: {type: string, readOnly: true}
        description: {type: string}
        labels: {type: object, additionalProperties: {type: string}}
    Reserved:
      properties: {Version: {type: string}, alias: {type: string}, count: {type: integer}, source: {type: string}, endpoint: {type: integer}}
    Settings:
      properties:
        theme: {type: string}
        language: {type: string}
    TeamDocument:
      required: [data]
      properties:
        data:
          required: [type, attributes]
          properties:
            id: {type: string}
            type: {type: string, enum: [teams]}
            attributes: {required: [name], properties: {name: {type: string}}}
    Variable:
      required: [value]
      properties:
        value: {type: string}
