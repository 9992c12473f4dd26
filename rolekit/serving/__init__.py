"""An OpenAI-compatible endpoint that hides a model's hint and thought from the reply."""
