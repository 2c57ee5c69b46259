module example.com/provider
