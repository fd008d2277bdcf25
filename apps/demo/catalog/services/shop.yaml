description: A small shop for tea and teaware
baseUrl: http://127.0.0.1:8790/api
allowPrivate: true
headers:
  Authorization: { env: SHOP_API_KEY, prefix: "Bearer " }
shapes:
  Product:
    type: object
    required: [id, name, cents]
    properties:
      id: { type: string }
      name: { type: string }
      cents: { type: integer, description: The price in euro cents }
