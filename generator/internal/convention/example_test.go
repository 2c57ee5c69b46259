package convention_test

import (
	"fmt"

	"github.com/providergen/providergen/generator/internal/convention"
)

func ExampleIsSecret() {
	for _, name := range []string{"clientSecret", "secret_name", "nextPageToken", "nonsecret"} {
		fmt.Println(name, convention.IsSecret(name))
	}
	// Output:
	// clientSecret true
	// secret_name false
	// nextPageToken false
	// nonsecret false
}

func ExampleWords_Without() {
	all := convention.Words{"id", "uuid", "sid"}
	fmt.Println(all.Without("uuid").With("key"), all)
	// Output: [id sid key] [id uuid sid]
}
