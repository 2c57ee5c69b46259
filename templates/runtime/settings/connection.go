package settings

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"maps"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
)

const (
	// idleConnections is well above any usual -parallelism, so that connections are reused.
	idleConnections = 256
	// shortestSecretHeader keeps values such as "true" from being hidden in every message.
	shortestSecretHeader = 8
)

// Connection says how to reach the API.
type Connection struct {
	Endpoint  string
	Header    http.Header
	Transport http.RoundTripper
}

// Connect returns a client with the default settings. A nil transport is a plain one.
func Connect(connection Connection, spec api.Provider, userAgent string) (*client.Client, error) {
	defaults := Settings{values: Defaults(spec)}
	config := client.Config{
		Servers:            defaultServers(spec, connection.Endpoint, connection.Endpoint != spec.Endpoint),
		OtherHostTransport: newTransport(nil),
		Timeout:            defaults.duration("request_timeout"),
		MaxRetries:         defaults.wholeNumber("max_retries"),
		RequestsPerSecond:  spec.RequestsPerSecond,
	}
	return connect(config, connection, spec, userAgent)
}

// readConnection makes two transports. The one for the endpoint's host presents the client
// certificate. The other (OtherHostTransport) is for hosts that the API links to, and presents none.
func (s *Settings) readConnection() {
	trust := s.serverTrust()
	withCertificate := trust.Clone()
	withCertificate.Certificates = s.clientCertificates()
	s.config = client.Config{
		OtherHostTransport: newTransport(trust),
		Timeout:            s.duration("request_timeout"),
		MaxRetries:         s.wholeNumber("max_retries"),
		RequestsPerSecond:  s.wholeNumber("requests_per_second"),
	}
	s.Connection = Connection{Endpoint: s.text("endpoint"), Header: http.Header{}, Transport: newTransport(withCertificate)}
	for name, text := range s.values.Get("headers").Fields() {
		if !text.IsNull() {
			s.Connection.Header.Set(name, strings.TrimSpace(text.Text()))
		}
	}
}

// connect completes a configuration and returns its client. Its error says what is wrong
// with the endpoint, in words that follow the name of that setting.
func connect(config client.Config, connection Connection, spec api.Provider, userAgent string) (*client.Client, error) {
	endpoint, err := parseBaseURL(connection.Endpoint)
	if err != nil {
		return nil, err
	}
	config.Endpoint, config.Transport, config.SettingName = endpoint, connection.Transport, spec.SettingName
	config.Conventions = spec.Conventions
	if config.Transport == nil {
		config.Transport = config.OtherHostTransport
	}
	config.Header = http.Header{"User-Agent": {userAgent}}
	for name, text := range spec.Headers {
		config.Header.Set(name, text)
	}
	maps.Copy(config.Header, connection.Header)
	// Any header from the user may hold a credential. Each word is hidden by itself,
	// because an API that is sent "Bearer abc" may quote only abc.
	for _, values := range connection.Header {
		for _, word := range strings.Fields(strings.Join(values, " ")) {
			if len(word) >= shortestSecretHeader {
				config.Secrets = append(config.Secrets, word)
			}
		}
	}
	// A spec may give the token URL relative to the endpoint.
	if oauth := config.Auth.OAuth2; oauth != nil {
		if tokenURL, err := endpoint.Parse(oauth.TokenURL); err == nil {
			oauth.TokenURL = tokenURL.String()
		}
	}
	return client.New(config), nil
}

// parseBaseURL reads an endpoint or a server's URL. Its error follows
// the setting's name, and does not quote the text.
func parseBaseURL(text string) (*url.URL, error) {
	base, err := url.Parse(strings.TrimSpace(text))
	if err != nil || base.Hostname() == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, errors.New("must be a URL that begins with https:// or http://")
	}
	base.Fragment = ""
	return base, nil
}

// newTransport returns a transport that takes its proxy from the environment. config may be nil.
func newTransport(config *tls.Config) *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: 30 * time.Second}).DialContext,
		TLSClientConfig:     config,
		TLSHandshakeTimeout: 30 * time.Second,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: idleConnections,
		IdleConnTimeout:     30 * time.Second,
	}
}

// serverTrust says which servers' certificates to accept: the system's, and ca_cert_pem.
func (s *Settings) serverTrust() *tls.Config {
	config := &tls.Config{InsecureSkipVerify: s.flag("insecure")}
	if certificates := s.text("ca_cert_pem"); certificates != "" {
		var err error
		if config.RootCAs, err = x509.SystemCertPool(); err != nil {
			config.RootCAs = x509.NewCertPool()
		}
		if !config.RootCAs.AppendCertsFromPEM([]byte(certificates)) {
			fault := "must hold a certificate in PEM"
			if !s.values.byKey["ca_cert_pem"].isBuilt {
				fault += ", and not the name of a file"
			}
			s.reject("ca_cert_pem", fault)
		}
	}
	return config
}

// clientCertificates returns the user's client certificate, or none if neither it nor its key is set.
func (s *Settings) clientCertificates() []tls.Certificate {
	certificate, key := s.text("client_cert_pem"), s.text("client_key_pem")
	if certificate == "" && key == "" {
		return nil
	}
	pair, err := tls.X509KeyPair([]byte(certificate), []byte(key))
	if err != nil {
		s.reject("client_cert_pem", "and "+s.values.spec.SettingName("client_key_pem")+" must be a certificate and its key, in PEM: "+err.Error())
	}
	return []tls.Certificate{pair}
}
