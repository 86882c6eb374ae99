type: object
required: [id, name]
properties:
  id: {type: integer, readOnly: true, minimum: 0, exclusiveMinimum: true}
  name: {type: string, pattern: '^(?!\s)'}
  mother: {nullable: true, allOf: [{$ref: '#'}]}
