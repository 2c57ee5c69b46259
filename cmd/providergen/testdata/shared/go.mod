module github.com/acme/terraform-provider-acme
