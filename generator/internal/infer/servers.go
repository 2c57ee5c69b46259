package infer

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// servers gives each server of a path or an operation its setting.
type servers struct {
	cfg *config.Provider
	// main is the spec's URL that the endpoint stands for.
	main string
	// isReplaced means that the author's endpoint is none of the spec's. The spec's
	// other servers then belong to another installation too, and are no defaults.
	isReplaced bool
	// settings holds the name for each URL. It depends on the spec alone, so adding a resource renames none.
	settings func() map[string]string
}

func newServers(doc *spec.Document, cfg *config.Provider) *servers {
	s := &servers{cfg: cfg, main: preferred(doc.Servers)}
	if chosen := strings.TrimRight(cfg.Endpoint, "/"); slices.Contains(doc.Servers, chosen) {
		s.main = chosen
	} else {
		s.isReplaced = chosen != ""
	}
	s.settings = sync.OnceValue(func() map[string]string { return s.name(doc.OwnServers()) })
	return s
}

// firstUsable returns the first URL that can be called as it is, or "".
func firstUsable(urls []string) string {
	for _, server := range urls {
		if u, err := url.Parse(server); err == nil && u.Host != "" && u.Scheme != "" && !strings.Contains(server, "{") {
			return server
		}
	}
	return ""
}

func preferred(urls []string) string {
	if len(urls) == 0 {
		return ""
	}
	return cmp.Or(firstUsable(urls), urls[0])
}

// pick returns the URL to use among an operation's own, or "" for the endpoint.
func (s *servers) pick(urls []string) string {
	if slices.Contains(urls, s.main) || s.main == "" && slices.Contains(urls, "/") {
		return ""
	}
	return preferred(urls)
}

// of returns an operation's server, unless that is the endpoint.
func (s *servers) of(op *spec.Operation) (server api.Server, hasOwn bool) {
	for _, setting := range slices.Sorted(maps.Keys(s.cfg.Servers)) {
		if named := s.cfg.Servers[setting]; slices.Contains(op.Servers, cmp.Or(strings.TrimRight(named, "/"), named)) {
			return api.Server{Setting: setting, URL: named}, true
		}
	}
	if server.URL = s.pick(op.Servers); server.URL == "" {
		return server, false
	}
	server.Setting = cmp.Or(s.settings()[server.URL], settingFor(server.URL))
	if s.isReplaced && !server.IsRelative() {
		server.URL = ""
	}
	return server, true
}

// name calls each server after its host, as in endpoint_files_example_com, and after its path too if it shares the host.
func (s *servers) name(lists [][]string) map[string]string {
	own, onHost := map[string]bool{}, map[string]int{hostOf(s.main): 1}
	for _, urls := range lists {
		if picked := s.pick(urls); picked != "" && !own[picked] {
			own[picked] = true
			onHost[hostOf(picked)]++
		}
	}
	names, taken := map[string]string{}, map[string]bool{"endpoint": true}
	for setting := range s.cfg.Servers {
		taken[setting] = true
	}
	for _, server := range slices.Sorted(maps.Keys(own)) {
		name := settingFor(server)
		if host := hostOf(server); host != "" && onHost[host] == 1 {
			name = settingFor(host)
		}
		names[server] = firstFree(taken, name)
	}
	return names
}

// withoutScheme also drops a user and a password, which must not become part of a name.
func withoutScheme(server string) string {
	if _, rest, isAbsolute := strings.Cut(server, "://"); isAbsolute {
		host, _, _ := strings.Cut(rest, "/")
		server = rest[strings.LastIndexByte(host, '@')+1:]
	}
	server, _, _ = strings.Cut(server, "?")
	return server
}

func hostOf(server string) string {
	host, _, _ := strings.Cut(withoutScheme(server), "/")
	return host
}

func settingFor(server string) string {
	if server == "/" {
		server = "root"
	}
	return naming.Snake("endpoint " + withoutScheme(server))
}

// firstFree takes the first of names that is not taken, or else the last with a number.
func firstFree(taken map[string]bool, names ...string) string {
	last := names[len(names)-1]
	for i := 0; ; i++ {
		if i == len(names) {
			names = append(names, last+"_"+strconv.Itoa(i+1))
		}
		if !taken[names[i]] {
			taken[names[i]] = true
			return names[i]
		}
	}
}

// check returns an error for each entry of servers that names a setting twice, or a URL that no used operation has.
func (s *servers) check(provider api.Provider) []error {
	var errs []error
	others := provider
	others.Servers = nil
	for _, setting := range slices.Sorted(maps.Keys(s.cfg.Servers)) {
		switch at := s.cfg.At("servers", setting); {
		case settingsOf(others)[setting]:
			errs = append(errs, at.Errorf("the provider cannot have another setting %s", setting).WithFix("choose another name, such as %s_endpoint", setting))
		case !slices.ContainsFunc(provider.Servers, func(server api.Server) bool { return server.Setting == setting }):
			errs = append(errs, at.NoEffect("%s has no effect, because no operation in use has that server", setting).
				WithFix("give the URL as the spec has it under a path or an operation, with its variables' defaults"))
		}
	}
	return errs
}

// settingsOf returns the names that are taken in a provider block, by Terraform too.
func settingsOf(provider api.Provider) map[string]bool {
	taken := map[string]bool{}
	for _, name := range naming.RefusedSettings {
		taken[name] = true
	}
	for _, setting := range provider.Settings() {
		taken[setting.Name] = true
	}
	return taken
}
