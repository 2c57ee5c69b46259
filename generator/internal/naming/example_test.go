package naming_test

import (
	"fmt"

	"github.com/providergen/providergen/generator/internal/naming"
)

func Example() {
	for _, name := range []string{"HTTPProxyURL", "3dSecure", "count"} {
		fmt.Println(naming.TopLevel(name))
	}
	fmt.Println(naming.Go("http_proxy_url"))
	// Output:
	// http_proxy_url
	// _3d_secure
	// count_value
	// httpProxyURL
}
