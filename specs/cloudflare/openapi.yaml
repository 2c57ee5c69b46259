openapi: 3.0.3
info:
  title: Cloudflare
  description: DNS records and load balancers, modelled on Cloudflare's API.
  version: "1"
servers:
  - url: https://api.cloudflare.com/client/v4
security:
  - token: []

paths:
  /zones/{zone_id}/dns_records:
    parameters:
      - $ref: "#/components/parameters/Zone"
    post:
      requestBody: {$ref: "#/components/requestBodies/Record"}
      responses:
        "200": {$ref: "#/components/responses/Record"}
  /zones/{zone_id}/dns_records/{dns_record_id}:
    parameters:
      - $ref: "#/components/parameters/Zone"
      - {name: dns_record_id, in: path, required: true, schema: {type: string}}
    get:
      responses:
        "200": {$ref: "#/components/responses/Record"}
    put:
      requestBody: {$ref: "#/components/requestBodies/Record"}
      responses:
        "200": {$ref: "#/components/responses/Record"}
    delete:
      responses:
        "200": {description: Deleted.}

  /zones/{zone_id}/load_balancers:
    parameters:
      - $ref: "#/components/parameters/Zone"
    post:
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/LoadBalancerInput"
                - required: [name, default_pools, fallback_pool]
      responses:
        "200": {$ref: "#/components/responses/LoadBalancer"}
  /zones/{zone_id}/load_balancers/{load_balancer_id}:
    parameters:
      - $ref: "#/components/parameters/Zone"
      - {name: load_balancer_id, in: path, required: true, schema: {type: string}}
    get:
      responses:
        "200": {$ref: "#/components/responses/LoadBalancer"}
    patch:
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LoadBalancerInput"}
      responses:
        "200": {$ref: "#/components/responses/LoadBalancer"}
    delete:
      responses:
        "200": {description: Deleted.}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}

  parameters:
    Zone: {name: zone_id, in: path, required: true, schema: {type: string}}

  requestBodies:
    Record:
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Record"}

  responses:
    Record:
      description: A DNS record.
      content:
        application/json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Envelope"
              - properties:
                  result: {$ref: "#/components/schemas/Record"}
    LoadBalancer:
      description: A load balancer.
      content:
        application/json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Envelope"
              - properties:
                  result:
                    allOf:
                      - $ref: "#/components/schemas/LoadBalancerInput"
                      - $ref: "#/components/schemas/Stored"

  schemas:
    Envelope:
      type: object
      required: [success, errors, messages, result]
      properties:
        success: {type: boolean}
        errors: {type: array, items: {type: object}}
        messages: {type: array, items: {type: object}}
        result: {type: object}
    Stored:
      type: object
      properties:
        id: {type: string}
        created_on: {type: string, format: date-time, readOnly: true}
        modified_on: {type: string, format: date-time, readOnly: true}

    Record:
      oneOf:
        - $ref: "#/components/schemas/ARecord"
        - $ref: "#/components/schemas/SRVRecord"
    RecordBase:
      allOf:
        - $ref: "#/components/schemas/Stored"
        - required: [name, type]
          properties:
            name: {type: string, maxLength: 255, description: "A name in the zone, short or in full."}
            ttl: {type: integer, default: 1, minimum: 1, maximum: 86400, description: "Seconds, or 1 for automatic."}
            comment: {type: string}
    ARecord:
      allOf:
        - $ref: "#/components/schemas/RecordBase"
        - required: [content]
          properties:
            type: {type: string, enum: [A]}
            content: {type: string}
            proxied: {type: boolean, default: false}
    SRVRecord:
      allOf:
        - $ref: "#/components/schemas/RecordBase"
        - required: [data]
          properties:
            type: {type: string, enum: [SRV]}
            content: {type: string, readOnly: true}
            data:
              type: object
              required: [priority, weight, port, target]
              properties:
                priority: {type: integer}
                weight: {type: integer}
                port: {type: integer, minimum: 0, maximum: 65535}
                target: {type: string}

    LoadBalancerInput:
      type: object
      properties:
        name: {type: string}
        description: {type: string}
        default_pools:
          type: array
          description: Pool ids, from the first choice to the last.
          items: {type: string}
        fallback_pool:
          description: The pool to use when no other is healthy.
        proxied: {type: boolean, default: false}
        ttl: {type: integer}
        steering_policy: {type: string, enum: ["off", geo, random]}
