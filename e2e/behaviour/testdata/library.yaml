openapi: 3.0.3
info: {title: Library, version: "1"}
security: [{bearer: []}]
paths:
  /shelves:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Shelf"}}}}
      responses: {"201": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Shelf"}}}}}
  /shelves/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Shelf"}}}}}
    put:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Shelf"}}}}
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Shelf"}}}}}
    delete:
      responses: {"204": {description: gone}}
  /patrons:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Patron"}}}}
      responses: {"201": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/PatronReply"}}}}}
  /patrons/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/PatronReply"}}}}}
    patch:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Patron"}}}}
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/PatronReply"}}}}}
    delete:
      responses: {"204": {description: gone}}
  /branches/{branch_id}/catalogs:
    parameters: [{name: branch_id, in: path, required: true, schema: {type: string}}]
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Catalog"}}}}
      responses: {"201": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Catalog"}}}}}
  /branches/{branch_id}/catalogs/{name}:
    parameters: [{name: branch_id, in: path, required: true, schema: {type: string}}, {name: name, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Catalog"}}}}}
    patch:
      requestBody: {content: {application/merge-patch+json: {schema: {$ref: "#/components/schemas/CatalogChange"}}}}
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Catalog"}}}}}
    delete:
      responses: {"204": {description: gone}}
  /books:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/NewBook"}}}}
      responses: {"201": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Book"}}}}}
  /books/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
    get:
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Book"}}}}}
    patch:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/BookChange"}}}}
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Book"}}}}}
    delete:
      responses: {"204": {description: gone}}
  /notices:
    post:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Notice"}}}}
      responses: {"201": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Notice"}}}}}
  /notices/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: string}}]
    get:
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Notice"}}}}}
    put:
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Notice"}}}}
      responses: {"200": {description: ok, content: {application/json: {schema: {$ref: "#/components/schemas/Notice"}}}}}
    delete:
      responses: {"204": {description: gone}}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
  schemas:
    Shelf:
      type: object
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        name: {type: string}
        barcode: {type: string}
        lock_secret: {type: string}
        bays:
          type: object
          additionalProperties:
            type: object
            required: [height]
            properties:
              id: {type: string, readOnly: true}
              height: {type: integer}
        queue:
          type: array
          items:
            type: object
            required: [title]
            properties:
              id: {type: string, readOnly: true}
              title: {type: string}
              desk: {type: string}
        floorPlan:
          type: object
          properties:
            wing:
              type: object
              properties:
                room: {type: string, default: ""}
                aisle: {type: integer}
    PatronReply:
      type: object
      properties:
        result: {$ref: "#/components/schemas/Patron"}
    Patron:
      type: object
      required: [name]
      properties:
        id: {type: string, readOnly: true}
        created_at: {type: string, format: date-time, readOnly: true}
        standing: {type: string, readOnly: true}
        api_key: {type: string, readOnly: true}
        name: {type: string}
        branch: {type: string}
        expires: {type: string, format: date-time}
        note: {type: string}
        nickname: {type: string, nullable: true}
        genres: {type: array, items: {type: string}}
        loan_days: {type: integer, default: 14}
        max_loans: {type: integer}
        reminders: {type: boolean}
        password: {type: string, writeOnly: true}
        card_secret: {type: string}
    CatalogChange:
      type: object
      properties:
        labels: {type: object, additionalProperties: {type: string}}
        subjects: {type: array, items: {type: string}}
        layout: {type: object}
    Catalog:
      allOf:
        - $ref: "#/components/schemas/CatalogChange"
        - type: object
          required: [name]
          properties:
            name: {type: string}
            created_at: {type: string, format: date-time, readOnly: true}
    BookChange:
      type: object
      properties:
        accession: {type: integer, format: int64}
        price: {type: number}
    Printing:
      type: object
      properties:
        language: {type: string}
        pages: {type: integer}
    NewBook:
      allOf:
        - $ref: "#/components/schemas/BookChange"
        - $ref: "#/components/schemas/Printing"
        - type: object
          properties:
            scan: {type: string}
    Book:
      allOf:
        - $ref: "#/components/schemas/BookChange"
        - $ref: "#/components/schemas/Printing"
        - type: object
          properties:
            id: {type: integer, format: int64}
    Notice:
      type: object
      properties:
        id: {type: string, readOnly: true}
        provider: {type: string}
        ISBNList: {type: string}
        reply-to.address: {type: string}
        telex: {type: string, deprecated: true}
        outline: {$ref: "#/components/schemas/Section"}
        channel:
          oneOf:
            - type: object
              required: [kind, street]
              properties:
                kind: {type: string, enum: [post]}
                street: {type: string}
                postage: {type: string}
            - type: object
              required: [kind, number]
              properties:
                kind: {type: string, enum: [sms]}
                number: {type: string}
    Section:
      type: object
      properties:
        heading: {type: string}
        parts: {type: array, items: {$ref: "#/components/schemas/Section"}}
