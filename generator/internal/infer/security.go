package infer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// security matches the spec's schemes with credentials.
//
// Every provider has the usual ones: a token, an api_key, basic and OAuth2, as far as the spec has
// such schemes. Any other key gets a setting once an operation in use cannot do without it.
type security struct {
	schemes map[string]spec.SecurityScheme
	usual   []api.Credential
	// byScheme holds the credential of each scheme that the runtime can send.
	byScheme map[string]api.Credential
	// isUsual holds the schemes that the usual credentials satisfy.
	isUsual map[string]bool
	// mainKey is the scheme of api_key, or "".
	mainKey string
}

func newSecurity(doc *spec.Document) *security {
	s := &security{schemes: map[string]spec.SecurityScheme{}, byScheme: map[string]api.Credential{}, isUsual: map[string]bool{}}
	if len(doc.SecuritySchemes) == 0 {
		s.usual = []api.Credential{bearerToken} // Many specs omit their schemes, and an unused setting does no harm.
	}
	var keys, tokens []spec.SecurityScheme
	for _, scheme := range doc.SecuritySchemes {
		s.schemes[scheme.Name] = scheme
		credential, ok := credentialOf(scheme)
		if !ok {
			s.isUsual[scheme.Name] = scheme.Kind == spec.MutualTLS // every provider takes a client certificate
			continue
		}
		s.byScheme[scheme.Name] = credential
		if credential.Setting == "api_key" {
			keys = append(keys, scheme)
			continue
		}
		i := slices.IndexFunc(s.usual, func(known api.Credential) bool { return known.Kind == credential.Kind })
		if i < 0 {
			i, s.usual = len(s.usual), append(s.usual, credential)
		}
		if s.isUsual[scheme.Name] = s.usual[i].TokenURL == credential.TokenURL; credential.Kind == api.Key && scheme.Kind != spec.InteractiveOAuth {
			tokens = append(tokens, scheme)
		}
	}
	s.addKeys(keys, doc.Security)
	s.addTokens(tokens, doc.Security)
	slices.SortStableFunc(s.usual, func(a, b api.Credential) int { return cmp.Compare(a.Kind, b.Kind) })
	return s
}

// addKeys makes api_key of the likeliest key, and names the others after their parameters.
// One that the whole document needs together with api_key is usual too.
func (s *security) addKeys(keys []spec.SecurityScheme, everywhere []spec.Requirement) {
	if len(keys) == 0 {
		return
	}
	best := slices.MinFunc(keys, func(a, b spec.SecurityScheme) int { return cmp.Compare(keyRank(a), keyRank(b)) })
	main := s.byScheme[best.Name]
	s.mainKey, s.isUsual[best.Name], s.usual = best.Name, true, append(s.usual, main)
	isCompanion := func(key spec.SecurityScheme) bool {
		return slices.ContainsFunc(everywhere, func(r spec.Requirement) bool { return r.Has(best.Name) && r.Has(key.Name) })
	}
	// Companions are named first, so that no other key can take the name of a setting that every provider has.
	for _, companions := range []bool{true, false} {
		for _, key := range keys {
			if key.Name == best.Name || isCompanion(key) != companions {
				continue
			}
			credential, name := s.byScheme[key.Name], strings.TrimPrefix(naming.TopLevel(key.Parameter), "x_")
			switch {
			case isSamePlace(credential, main) && (companions || isRequired(everywhere, key.Name)):
				s.isUsual[key.Name] = true
			case isSamePlace(credential, main):
				s.addOnRequest(key, main.Setting)
			default:
				credential.Setting, credential.OnRequest = s.freeSetting(name, naming.TopLevel(key.Name)), !companions
				// Some APIs take one value in both places, and users of such a provider have set only the other setting.
				if companions && slices.ContainsFunc(s.usual, func(c api.Credential) bool { return hasSetting(c, name) }) {
					credential.Fallback = name
				}
				if s.byScheme[key.Name], s.isUsual[key.Name] = credential, companions; companions {
					s.usual = append(s.usual, credential)
				}
			}
		}
	}
}

// addTokens leaves token to the bearer schemes that the whole document accepts, or else to the first.
func (s *security) addTokens(tokens []spec.SecurityScheme, everywhere []spec.Requirement) {
	isCommon := func(token spec.SecurityScheme) bool { return isRequired(everywhere, token.Name) }
	for i, token := range tokens {
		if !isCommon(token) && (i > 0 || slices.ContainsFunc(tokens, isCommon)) {
			s.addOnRequest(token, bearerToken.Setting)
		}
	}
}

// addOnRequest gives a setting to a scheme that has the same place as a usual one. Unless users set it, that one is sent.
func (s *security) addOnRequest(scheme spec.SecurityScheme, usual string) {
	credential := s.byScheme[scheme.Name]
	credential.Setting, credential.Fallback, credential.OnRequest = s.freeSetting(naming.TopLevel(scheme.Name)), usual, true
	s.byScheme[scheme.Name], s.isUsual[scheme.Name] = credential, false
}

func (s *security) freeSetting(names ...string) string {
	given := slices.DeleteFunc(slices.Collect(maps.Values(s.byScheme)), func(c api.Credential) bool { return !c.OnRequest })
	return firstFree(settingsOf(api.Provider{Credentials: append(given, s.usual...)}), names...)
}

func hasSetting(credential api.Credential, name string) bool {
	return slices.ContainsFunc(credential.Settings(), func(s api.Setting) bool { return s.Name == name })
}

func isRequired(requirements []spec.Requirement, scheme string) bool {
	return slices.ContainsFunc(requirements, func(r spec.Requirement) bool { return r.Has(scheme) })
}

// require adds to needs the keys and the scopes that an operation needs, and returns the settings of those keys.
func (s *security) require(op *spec.Operation, needs *model.Needs, reasons *model.Reasons) (settings []string) {
	if len(s.schemes) == 0 || len(op.Security) == 0 {
		return nil
	}
	s.addScopes(op, needs)
	possible := slices.DeleteFunc(slices.Clone(op.Security), func(r spec.Requirement) bool { return s.obstacle(r) != "" })
	if len(possible) == 0 {
		reasons.Note("a security scheme", op.String()+" needs "+s.obstacle(op.Security[0]), "provider: {auth: {...}}")
		possible = op.Security
	}
	// Users who set api_key need what goes with it, even if a token alone would do as well.
	hasMainKey := func(r spec.Requirement) bool { return r.Has(s.mainKey) }
	if slices.ContainsFunc(possible, hasMainKey) {
		if s.schemes[s.mainKey].Deprecated {
			reasons.Note("the deprecation of a security scheme", "api_key is sent as "+s.mainKey, "provider: {auth: {api_key: {...}}}")
		}
		possible = slices.DeleteFunc(slices.Clone(possible), func(r spec.Requirement) bool { return !hasMainKey(r) })
	}
	// An empty requirement makes credentials optional, and does not say which ones go with the call.
	cost := func(r spec.Requirement) int {
		if len(r) == 0 {
			return len(s.schemes) + 1
		}
		return len(s.furtherKeys(r))
	}
	for _, key := range s.furtherKeys(slices.MinFunc(possible, func(a, b spec.Requirement) int { return cmp.Compare(cost(a), cost(b)) })) {
		needs.Credentials, settings = append(needs.Credentials, key), append(settings, key.Setting)
	}
	return settings
}

// furtherKeys returns the keys that a requirement needs besides the usual credentials.
func (s *security) furtherKeys(r spec.Requirement) []api.Credential {
	var keys []api.Credential
	for _, name := range slices.Sorted(maps.Keys(r)) {
		if key := s.byScheme[name]; key.OnRequest {
			keys = append(keys, key)
		}
	}
	return keys
}

// obstacle names what a requirement needs and the runtime cannot send, or is "".
func (s *security) obstacle(r spec.Requirement) string {
	names := slices.Sorted(maps.Keys(r))
	for i, name := range names {
		credential, isSent := s.byScheme[name]
		if _, isDeclared := s.schemes[name]; !isDeclared {
			return name + ", which the spec does not declare"
		}
		if !s.isUsual[name] && !credential.OnRequest {
			return name + ", for which the provider has no setting"
		}
		for _, earlier := range names[:i] {
			if other, ok := s.byScheme[earlier]; ok && isSent && isSamePlace(other, credential) && (other.Kind == api.Basic) != (credential.Kind == api.Basic) {
				return "both " + earlier + " and " + name + ", which go in one header"
			}
		}
	}
	return ""
}

// addScopes adds the fewest scopes with which the client credentials flow may call an operation.
func (s *security) addScopes(op *spec.Operation, needs *model.Needs) {
	var choices [][]string
	for _, r := range op.Security {
		for _, name := range slices.Sorted(maps.Keys(r)) {
			if s.byScheme[name].Kind == api.OAuth2 && s.isUsual[name] {
				choices = append(choices, r[name])
			}
		}
	}
	if choices != nil {
		fewest := slices.MinFunc(choices, func(a, b []string) int { return cmp.Compare(len(a), len(b)) })
		needs.Scopes = append(append([]string{}, needs.Scopes...), fewest...)
	}
}
