package spec

import (
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi2"
	"github.com/getkin/kin-openapi/openapi2conv"
	"github.com/getkin/kin-openapi/openapi3"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

var securityKeywords = keywords{
	"type": asText, "description": asText, "name": asText, "in": asText, "scheme": asText,
	"flows": asFlows, "flow": asText, "tokenUrl": asText, "scopes": asScopes,
}

func asFlows(n jsontree.Node) value.Value {
	flow, ok := n.Child("clientCredentials")
	if !ok {
		return value.Null
	}
	return value.Map(fields{"clientCredentials": value.Map(keywords{"tokenUrl": asText, "scopes": asScopes}.pick(flow))})
}

func asScopes(n jsontree.Node) value.Value {
	scopes := fields{}
	for _, name := range append(keys(n), n.Texts()...) {
		scopes[name] = value.String("")
	}
	return value.Map(scopes)
}

func (d *Document) declaredSchemes() element {
	declared := d.files.root.child("components").child("securitySchemes")
	if d.swagger {
		declared = d.files.root.child("securityDefinitions")
	}
	declared, _ = d.files.follow(declared)
	return declared
}

// securitySchemes gives a scheme that cannot be decoded the kind OtherSecurity.
func (d *Document) securitySchemes() []SecurityScheme {
	var schemes []SecurityScheme
	for _, e := range d.declaredSchemes().children() {
		scheme := SecurityScheme{Name: e.Key, Deprecated: e.Get("deprecated").IsTrue()}
		if decoded, err := d.decodeSecurityScheme(e); err == nil {
			scheme.set(decoded)
		}
		schemes = append(schemes, scheme)
	}
	return schemes
}

func (d *Document) decodeSecurityScheme(e element) (*openapi3.SecurityScheme, error) {
	e, err := d.files.follow(e)
	if err != nil {
		return nil, err
	}
	if !d.swagger {
		decoded := &openapi3.SecurityScheme{}
		return decoded, securityKeywords.pick(e.Node).decode(decoded)
	}
	var swagger openapi2.SecurityScheme
	if err := securityKeywords.pick(e.Node).decodeSwagger(&swagger); err != nil {
		return nil, err
	}
	converted, err := openapi2conv.ToV3SecurityScheme(&swagger)
	if err != nil {
		return nil, err
	}
	return converted.Value, nil
}

func (s *SecurityScheme) set(from *openapi3.SecurityScheme) {
	s.Description = from.Description
	switch kind := strings.ToLower(from.Type); {
	case kind == "apikey":
		s.Kind, s.In, s.Parameter = APIKey, Place(strings.ToLower(from.In)), from.Name
	case kind == "http" && strings.EqualFold(from.Scheme, "basic"):
		s.Kind = Basic
	case kind == "http" && strings.EqualFold(from.Scheme, "bearer"):
		s.Kind = Bearer
	case kind == "oauth2" && from.Flows != nil && from.Flows.ClientCredentials != nil:
		s.Kind, s.TokenURL = ClientCredentials, from.Flows.ClientCredentials.TokenURL
		s.Scopes = slices.Sorted(maps.Keys(from.Flows.ClientCredentials.Scopes))
	case kind == "oauth2" || kind == "openidconnect":
		s.Kind = InteractiveOAuth
	case kind == "mutualtls":
		s.Kind = MutualTLS
	}
}

func (d *Document) requirements(list jsontree.Node) []Requirement {
	var all []Requirement
	for _, one := range list.Children {
		requirement := Requirement{}
		for _, scheme := range one.Members() {
			requirement[d.schemeName(scheme.Key)] = scheme.Texts()
		}
		all = append(all, requirement)
	}
	return all
}

// schemeName returns the name of the scheme that a requirement gives by name or by URI.
func (d *Document) schemeName(key string) string {
	declared := d.declaredSchemes()
	if declared.Get(key).Kind != jsontree.Null || !strings.Contains(key, "#") {
		return key
	}
	if target, err := d.files.resolve(key, d.files.root); err == nil && target.pointer == declared.child(target.Key).pointer {
		return target.Key
	}
	return key
}
