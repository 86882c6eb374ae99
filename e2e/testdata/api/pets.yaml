openapi: 3.0.3
info: {title: Pet shop, version: 1}
servers: [{url: /v1}]
security: [{key: []}]
paths:
  /pets:
    get:
      summary: List pets
      parameters: [{name: kind, in: query, required: true, schema: {type: string, enum: [cat, dog]}}]
      responses:
        200:
          description: Some pets
          content:
            application/json:
              schema: {properties: {data: {type: array, items: {$ref: schemas/pet.yaml}}}}
    post:
      operationId: addPet
      requestBody: {content: {application/json: {schema: {$ref: schemas/pet.yaml}}}}
      responses: {201: &pet {description: A pet, content: {application/json: {schema: {$ref: schemas/pet.yaml}}}}}
  /pets/{id}:
    parameters: &id [{name: id, in: path, required: true, schema: {type: integer}, example: 7}]
    get: {summary: Read a pet, responses: {200: *pet}}
    delete: {responses: {204: {description: Gone}}}
  /pets/{id}/toys:
    parameters: *id
    get: {summary: List a pet's toys, responses: {200: {description: Toys}}}
  /everything:
    delete: {summary: Wipe the shop, responses: {204: {description: Gone}}}
  /broken:
    get: {deprecated: true, responses: {200: *pet}}
components:
  securitySchemes: {key: {type: http, scheme: bearer}}
