package runtime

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
	defaultRequestTimeout = 2 * time.Minute
	defaultMaxRetries     = 6
	// idleConnections is well above any usual -parallelism, so that connections are reused.
	idleConnections = 256
	// shortestSecretHeader keeps values such as "true" from being hidden in every message.
	shortestSecretHeader = 8
)

// clientConfig reads every setting. What hand-written code may still change is
// in the connection, which withConnection adds.
func (s *settings) clientConfig(spec api.Provider) (client.Config, Connection) {
	trust := s.trust()
	config := client.Config{
		Abroad:            newTransport(trust),
		Timeout:           s.duration("request_timeout", defaultRequestTimeout),
		MaxRetries:        s.count("max_retries", defaultMaxRetries),
		RequestsPerSecond: s.count("requests_per_second", spec.RequestsPerSecond),
	}
	config.Auth, config.Secrets = s.auth(spec.Credentials)
	identified := trust.Clone()
	identified.Certificates = s.clientCertificates()
	connection := Connection{Endpoint: s.text("endpoint", spec.Endpoint), Header: http.Header{}, Transport: newTransport(identified)}
	for name, text := range s.config.Field("headers").Fields() {
		if !text.IsNull() {
			connection.Header.Set(name, strings.TrimSpace(text.Text()))
		}
	}
	return config, connection
}

// withConnection completes a configuration. Its error is what is wrong with the endpoint.
func withConnection(config client.Config, connection Connection, spec api.Provider, userAgent string) (client.Config, error) {
	endpoint, err := url.Parse(strings.TrimSpace(connection.Endpoint))
	if err != nil || endpoint.Hostname() == "" || endpoint.Scheme != "http" && endpoint.Scheme != "https" {
		return config, errors.New("must be a URL that begins with https:// or http://")
	}
	endpoint.Fragment = ""
	config.Endpoint, config.Home = endpoint, connection.Transport
	config.Header = http.Header{"User-Agent": {userAgent}}
	for name, text := range spec.Headers {
		config.Header.Set(name, text)
	}
	maps.Copy(config.Header, connection.Header)
	for _, values := range connection.Header {
		for _, word := range strings.Fields(strings.Join(values, " ")) {
			if len(word) >= shortestSecretHeader {
				config.Secrets = append(config.Secrets, word)
			}
		}
	}
	if oauth := config.Auth.OAuth2; oauth != nil {
		if tokenURL, err := endpoint.Parse(oauth.TokenURL); err == nil {
			oauth.TokenURL = tokenURL.String()
		}
	}
	return config, nil
}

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

func (s *settings) trust() *tls.Config {
	config := &tls.Config{InsecureSkipVerify: s.flag("insecure")}
	if certificates := s.text("ca_cert_pem", ""); certificates != "" {
		var err error
		if config.RootCAs, err = x509.SystemCertPool(); err != nil {
			config.RootCAs = x509.NewCertPool()
		}
		if !config.RootCAs.AppendCertsFromPEM([]byte(certificates)) {
			s.reject("ca_cert_pem", "must hold a certificate in PEM, and not the name of a file")
		}
	}
	return config
}

func (s *settings) clientCertificates() []tls.Certificate {
	certificate, key := s.text("client_cert_pem", ""), s.text("client_key_pem", "")
	if certificate == "" && key == "" {
		return nil
	}
	pair, err := tls.X509KeyPair([]byte(certificate), []byte(key))
	if err != nil {
		s.reject("client_cert_pem", "and client_key_pem must be a certificate and its key, in PEM: "+err.Error())
	}
	return []tls.Certificate{pair}
}
