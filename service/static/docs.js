// With no validatorUrl, Swagger UI calls no other host.
SwaggerUIBundle({ url: "/openapi.json", dom_id: "#docs", validatorUrl: null });
