"""Getting a model's reply: from the cache, from batch files, or through litellm."""
