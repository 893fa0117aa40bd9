"""Reading what people typed and saved into typed models: presets, recorded rounds and the config all come this way."""
