openapi: 3.1.0
info: {title: Depot, version: "1"}
# Nothing listens at these servers, so a request that goes to one of them fails.
servers: [{url: "http://127.0.0.1:1"}]
security: [{key: []}]
paths:
  /crates:
    get:
      parameters:
        - {name: sizes, in: query, style: pipeDelimited, schema: {type: array, items: {type: integer}}}
        - {name: where, in: query, style: deepObject, schema: {type: object, additionalProperties: {type: string}}}
        - {name: under, in: query, allowReserved: true, schema: {type: string}}
        - {name: X-Shops, in: header, required: true, schema: {type: array, items: {type: string}}}
        - {name: tenant, in: cookie, required: true, schema: {type: string}}
      responses: {"200": {content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Crate"}}}}}}
    post:
      requestBody: &form
        content:
          application/x-www-form-urlencoded:
            schema: {$ref: "#/components/schemas/Crate"}
            encoding: {shops: {explode: false}, label: {style: form}}
      responses: &crate {"200": {content: {application/json: {schema: {$ref: "#/components/schemas/Crate"}}}}}
  /crates/{id}:
    get: {responses: *crate}
    put: {requestBody: *form, responses: *crate}
    delete: {responses: &empty {"204": {description: Done}}}
  /ledgers:
    post:
      requestBody: &ledger {content: {application/vnd.depot.v2+json: {schema: {$ref: "#/components/schemas/Ledger"}}}}
      responses: {"201": *ledger}
  /ledgers/{id}:
    get: {responses: {"200": *ledger}}
    patch:
      parameters:
        - &ifMatch {name: If-Match, in: header, required: true, schema: {type: string}}
        - {name: update_mask, in: query, schema: {type: array, items: {type: string}}}
      requestBody: *ledger
      responses: {"200": *ledger}
    delete: {parameters: [*ifMatch], responses: *empty}
  /ledgers/{id}/transfer:
    post:
      parameters: [*ifMatch]
      requestBody: {content: {application/json: {schema: {properties: {owner: {type: string}}}}}}
      responses: *empty
  /vouchers:
    post:
      requestBody: {content: {application/json: {schema: {properties: {name: {type: string}}}}}}
      responses: {"201": {content: {text/plain: {schema: {type: string}}}}}
  /vouchers/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {name: {type: string}}}}}}}}
    delete: {responses: *empty}
  /boxes:
    servers: &storage [{url: "http://127.0.0.1:2/v1"}]
    post:
      security: &both [{key: [], admin: []}]
      requestBody: &box {content: {application/json: {schema: {properties: {id: {type: string, readOnly: true}, name: {type: string}}}}}}
      responses: {"201": *box}
  /boxes/{id}:
    servers: *storage
    get: {responses: {"200": *box}}
    delete: {security: *both, responses: *empty}
  /photos:
    post:
      requestBody:
        content:
          multipart/form-data:
            schema:
              required: [image]
              properties:
                image: {contentMediaType: image/*}
                caption: {type: string}
                place: {properties: {city: {type: string}}}
            encoding: {image: {contentType: "image/jpeg, image/png"}, caption: {contentType: text/markdown}}
      responses:
        "201": &photo
          content: {application/json: {schema: {properties: {id: {type: string}, caption: {type: string}, md5: {type: string}}}}}
  /photos/{id}:
    get: {responses: {"200": *photo}}
    patch:
      requestBody: {content: {application/json: {schema: {properties: {caption: {type: string}}}}}}
      responses: {"200": *photo}
    delete: {responses: *empty}
  /blobs/{name}:
    put:
      requestBody: &bytes {content: {application/octet-stream: {schema: {type: string, format: binary}}}}
      responses: *empty
    get: {responses: {"200": *bytes}}
    delete: {responses: *empty}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
    admin: {type: apiKey, in: header, name: X-Admin}
  schemas:
    Crate:
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        shops: {type: array, items: {type: string}}
        label: {properties: {colour: {type: string}}}
        limits: {properties: {weight: {type: integer}}}
    Ledger:
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        currency: {type: string}
        owner: {type: string}
